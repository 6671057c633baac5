import { findChromium } from "./chromium.js";

process.exitCode = findChromium() ? 0 : 1;
