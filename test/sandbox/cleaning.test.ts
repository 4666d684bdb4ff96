import { expect, test } from "vitest";
import { DataModel, fields } from "../../sandbox/client/core/data";
import { guard } from "../../sandbox/client/core/guard";

const count = (initial: number) => new fields.NumberField({ required: true, integer: true, min: 0, max: 9, initial });

class Pack extends DataModel {
  static override defineSchema() {
    return {
      torches: count(1),
      label: new fields.StringField({ required: true, choices: ["mine", "yours"], initial: "mine" }),
      quivers: new fields.ArrayField(new fields.SchemaField({ arrows: count(2), bolts: count(3) })),
      tags: new fields.SetField(new fields.StringField()),
      coins: new fields.TypedObjectField(count(0)),
      mule: new fields.SchemaField({ load: count(4), age: count(5) }, { nullable: true, initial: null }),
    };
  }
}

test("cleaning casts, clamps, fills defaults and drops unknown keys", () => {
  const pack = new Pack({ torches: "12.4", label: " yours ", rope: 50, tags: new Set(["wet"]) });
  expect(pack.toObject()).toEqual({ torches: 9, label: "yours", quivers: [], tags: ["wet"], coins: {}, mule: null });
  expect(pack).toHaveProperty("tags", new Set(["wet"]));
});

test("a bad choice throws and changes nothing", () => {
  const pack = new Pack();
  expect(() => pack.updateSource({ torches: 5, label: "theirs" })).toThrow("label: theirs is not a valid choice");
  expect(pack._source.torches).toBe(1);
});

test("objects merge and arrays are replaced whole", () => {
  const pack = new Pack({ quivers: [{ arrows: 7, bolts: 7 }, {}], coins: { gold: 1, silver: 2 } });
  pack.updateSource({ "quivers.0.arrows": 6, "coins.copper": 3, "coins.-=gold": null });
  expect(pack._source.quivers).toEqual([{ arrows: 6, bolts: 3 }]);
  expect(pack._source.coins).toEqual({ silver: 2, copper: 3 });
});

test("an update that fills a null block must give the whole block", () => {
  expect(() => new Pack().updateSource({ "mule.load": 1 })).toThrow("mule.age: may not be undefined");
});

test("a namespace throws on a member that it lacks", () => {
  const namespace = guard<Record<string, unknown>>("game", {}, ["dice3d"]);
  expect(namespace.dice3d).toBeUndefined();
  expect(() => namespace.packs).toThrow("does not implement game.packs");
});
