// Finds the language keys that the source and the templates name. A part that is filled in at run time is a `*`,
// and the path of a schema's field is a `**`.
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

const read = (folder: string, extension: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));

/** The texts that an expression can give. */
function textsOf(node?: ts.Node): string[] {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node))
    return [[node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("*")];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  if (ts.isParenthesizedExpression(node)) return textsOf(node.expression);
  const isChoice = ts.isBinaryExpression(node) && ["??", "||", "&&"].includes(node.operatorToken.getText());
  return isChoice ? [node.left, node.right].flatMap(textsOf) : [];
}

/** A function with such a name returns the reason for a refusal. */
const GIVES_REASON = /^why|Refusal$|Trouble$/;

const namesPrefixes = (node: ts.Node) =>
  ts.isPropertyDeclaration(node) && node.name.getText() === "LOCALIZATION_PREFIXES";

function keysAt(node: ts.Node, groups: string[]): string[] {
  const reasons = (expression?: ts.Node) => textsOf(expression).map((reason) => `Refusal.${reason}`);
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    const [callee, [first, second, third] = []] = [node.expression.getText(), node.arguments];
    if (callee === "refuse" || callee === "Refusal") return reasons(first);
    if (callee === "t") return textsOf(first);
    if (callee === "optionsOf" || callee === "keyFor" || callee === "requiredKey")
      return textsOf(callee === "optionsOf" ? second : third).map((prefix) => `${prefix}.*`);
  }
  if (namesPrefixes(node)) return [`${/SOGLIA\.(\w+)/.exec(node.getText())![1]}.FIELDS.**`];
  if (ts.isReturnStatement(node)) {
    const name = ts.findAncestor(node, ts.isFunctionLike)?.name?.getText() ?? "";
    return GIVES_REASON.test(name) ? reasons(node.expression) : [];
  }
  if (ts.isStringLiteralLike(node) && node.parent.getText().startsWith("labelPrefix:"))
    return [`${node.text.replace("SOGLIA.", "")}.*`];
  if (!ts.isStringLiteralLike(node) && !ts.isTemplateExpression(node)) return [];
  const key = textsOf(node)[0].replace(/^SOGLIA\./, "");
  const isKey = node.getText().includes("SOGLIA.") || groups.some((group) => key.startsWith(`${group}.`));
  if (!isKey) return [];
  const isPlural = ts.findAncestor(node, ts.isCallExpression)?.expression.getText() === "plural";
  return isPlural ? [`${key}.one`, `${key}.other`] : [key];
}

/** `words` are the source's other strings and names, which are what can stand for a `*`. */
export function keysInUse(groups: string[]): { patterns: string[]; words: Set<string> } {
  const patterns = read("templates", ".hbs").flatMap((template) =>
    [...template.matchAll(/"SOGLIA\.([^"]+)"/g)].map(([, key]) => key.replace(/\.$/, ".*")),
  );
  const words = new Set<string>();
  const visit = (node: ts.Node): void => {
    patterns.push(...keysAt(node, groups));
    if (namesPrefixes(node)) return;
    if (ts.isStringLiteralLike(node) || ts.isIdentifier(node)) for (const word of node.text.split(" ")) words.add(word);
    ts.forEachChild(node, visit);
  };
  for (const code of read("src", ".ts")) visit(ts.createSourceFile("source.ts", code, ts.ScriptTarget.Latest, true));
  return { patterns: [...new Set(patterns)].filter((pattern) => !pattern.startsWith("*")), words };
}
