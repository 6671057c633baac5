// Pyodide is installed only to build a site, so checking types does without its own.
declare module "pyodide/*";
