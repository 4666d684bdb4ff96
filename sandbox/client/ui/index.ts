export { applications } from "./applications";
export { showViewedScene } from "./map/board";
export { canvas } from "./map/canvas";
export { prepareInterface, startInterface } from "./start";
export { ui } from "./ui";
