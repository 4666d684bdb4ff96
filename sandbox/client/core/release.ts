import type { Generation } from "../../common/world";

/** The version of Foundry that the sandbox poses as. Boot sets it before any system code loads. */
export const release: { generation: Generation; readonly build: number; readonly version: string } = {
  generation: 14,
  get build() {
    return this.generation === 13 ? 351 : 366;
  },
  get version() {
    return `${this.generation}.${this.build}`;
  },
};
