import { writeFile } from "node:fs/promises";
import { generateTemplate, templateFile } from "./template/generate";

await writeFile(templateFile, await generateTemplate());
console.log(`Wrote ${templateFile}`);
