/** A request as its command sees it. */
export interface Call {
  id: string;
  user: User;
  /** Call just before a write. It throws if this tab may have missed something, and the command is then run anew. */
  confirm: () => void;
}
