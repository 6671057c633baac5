import { serve } from "../worker/serve.js";
import { createToolchain } from "./toolchain.js";

serve(createToolchain);
