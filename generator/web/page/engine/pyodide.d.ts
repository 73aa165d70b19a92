declare module "pyodide/pyodide.asm.mjs" {
  const createModule: NonNullable<
    Parameters<typeof import("pyodide").loadPyodide>[0]
  >["createPyodideModule"];
  export default createModule;
}
