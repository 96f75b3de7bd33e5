#!/usr/bin/env node
import { runAsCommand } from "../command.ts";
import { main } from "./main.ts";

// Not awaited: the sandbox's chunk imports this one, and would wait for it for ever.
void runAsCommand(import.meta.filename, main);
