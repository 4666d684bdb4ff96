export class AffrayChatMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  is<Type extends ChatMessage.SubType>(type: Type): this is ChatMessage.OfType<Type> {
    return (this.type as string) === type;
  }
}
