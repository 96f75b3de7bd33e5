/** What the lazily loaded content sees of the item sheet. */
export interface ItemWindow {
  readonly item: Item.Implementation;
  readonly rendered: boolean;
  readonly isEditable: boolean;
  /** Unset until it is first drawn, when a blank item opens in editing. */
  editing: boolean | undefined;
  /** The key of the ability whose form is open. */
  opened: string;
  /** The field whose picker is open. */
  picking: string;
}
