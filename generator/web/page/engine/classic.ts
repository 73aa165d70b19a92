// A page opened from a file may only start classic workers. Pyodide refuses those because they
// cannot load its modules, but here its modules are bundled in, so its test is made to pass.
Reflect.set(globalThis, "importScripts", undefined);
