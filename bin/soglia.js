#!/usr/bin/env node
import { register } from "tsx/esm/api";

// A tsconfig.json in the user's current folder has nothing to do with us.
register({ tsconfig: false });
await import("../tools/command.ts");
