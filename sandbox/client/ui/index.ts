export { applications } from "./applications";
export { canvas } from "./map/canvas";
export { prepareInterface, startInterface } from "./start";
export { ui } from "./ui";
