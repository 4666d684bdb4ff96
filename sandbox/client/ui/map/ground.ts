import { range } from "es-toolkit";
import type { Point } from "../../../common/geometry";
import { outlineOf } from "../../core/documents/region-shapes";
import type { RegionDocument, Scene } from "../world";

function svg(tag: string, attributes: Record<string, string>, ...children: SVGElement[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function trace(outline: Point[], from: Point = { x: 0, y: 0 }): string {
  return `M${outline.map(({ x, y }) => `${from.x + x} ${from.y + y}`).join("L")}Z`;
}

function gridLines({ grid, width, height }: Scene): SVGElement[] {
  if (grid.isGridless) return [];
  const last = grid.getOffset({ x: width, y: height });
  const shape = grid.getShape();
  const spaces = range(-1, last.i + 2).flatMap((i) => range(-1, last.j + 2).map((j) => grid.getCenterPoint({ i, j })));
  return [svg("path", { class: "grid-lines", d: spaces.map((centre) => trace(shape, centre)).join("") })];
}

function tint({ id, color, shapes }: RegionDocument): SVGElement {
  const layers = shapes.map((shape) => svg("path", { d: trace(outlineOf(shape)), fill: shape.hole ? "#000" : "#fff" }));
  return svg(
    "g",
    { class: "region", "data-region-id": id },
    svg("mask", { id: `region-${id}` }, ...layers),
    svg("rect", { width: "100%", height: "100%", fill: color, mask: `url(#region-${id})` }),
  );
}

/** What lies under the tokens. */
export const ground = svg("svg", { class: "ground", "aria-hidden": "true" });

export function drawGround(scene: Scene): void {
  ground.replaceChildren(...scene.regions.map(tint), ...gridLines(scene));
}
