/** Forbids `src/<folder>` to import any folder of `src` but itself and those listed. */
function layer(folder, mayUse, exceptions = {}) {
  return {
    name: `${folder}-layer`,
    comment: `src/${folder} may import only: ${[folder, ...mayUse].join(", ")}.`,
    severity: "error",
    from: { path: `^src/${folder}/` },
    to: { path: "^src/", pathNot: `^src/(${[folder, ...mayUse].join("|")})/`, ...exceptions },
  };
}

const typesAreFree = { dependencyTypesNot: ["type-only"] };

export default {
  forbidden: [
    layer("apps", ["chat", "documents", "play", "data", "import", "rules", "platform"]),
    layer("chat", ["apps", "documents", "play", "data", "rules", "platform"]),
    // Documents hold models and are what play acts on, so the lower layers may name their types.
    layer("documents", ["play", "data", "rules", "platform"], typesAreFree),
    layer("play", ["data", "rules", "platform"], typesAreFree),
    layer("data", ["rules", "platform"], typesAreFree),
    layer("platform", [], typesAreFree),
    layer("rules", []),
    layer("import", ["rules"]),
    layer("cli", ["import", "rules"]),
    {
      name: "system-without-sandbox",
      comment: "The system must not know that the sandbox exists.",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "^sandbox/" },
    },
    {
      name: "sandbox-without-system",
      comment: "The sandbox loads the built system from its manifest, as Foundry does.",
      severity: "error",
      from: { path: "^sandbox/(client|server)/" },
      to: { path: "^src/" },
    },
    {
      name: "no-runtime-cycles",
      severity: "error",
      from: { path: "^src/" },
      to: { circular: true, viaOnly: typesAreFree },
    },
  ],
  options: {
    includeOnly: "^(src|sandbox)/",
    tsPreCompilationDeps: true,
  },
};
