/** In the order that the user has dragged them into. */
export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  return actor.items.contents.flatMap((item) => (item.is(type) ? [item] : [])).sort((a, b) => a.sort - b.sort);
}
