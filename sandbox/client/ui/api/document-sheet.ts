import { make } from "../dom";
import { labelled } from "../templates/inputs";
import type { FormDataExtended } from "../ux/form-data-extended";
import { notifications } from "../ux/notifications";
import { CONST, expandObject, game, getProperty, localize, mergeObject, type Document, type Source } from "../world";
import { ApplicationV2 } from "./application";
import { askFor } from "./ask";
import type { Context, GivenOptions, HeaderControl, Options, RenderOptions } from "./options";

export class DocumentSheetV2<Subject extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage },
    form: { handler: save },
  };

  declare readonly options: Readonly<Options & { document: Subject; viewPermission: number; editPermission: number }>;

  get document(): Subject {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, _source: source } = this.document;
    const typed = source.type && source.type !== CONST.BASE_DOCUMENT_TYPE;
    const kind = typed ? localize(`TYPES.${documentName}.${String(source.type)}`) : documentName;
    return `${kind}: ${String(source.name)}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    return !this.document.inCompendium && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(given: GivenOptions): Options {
    const options = super._initializeApplicationOptions(given);
    options.uniqueId = `${this.constructor.name}-${(given.document as Subject).uuid.replaceAll(".", "-")}`;
    return options;
  }

  override _canRender(): boolean {
    if (!this.isVisible) notifications.warn(`You do not have permission to view this ${this.document.documentName}.`);
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override _getHeaderControls(): HeaderControl[] {
    const controls = super._getHeaderControls();
    return controls.filter(({ ownership }) => !ownership || this.document.testUserPermission(game.user, ownership));
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Context): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons are form controls and so are disabled too; anchors are not. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!control.closest(".window-header")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Source {
    return expandObject(formData.object);
  }

  /** Building a changed copy validates every field, so one bad value throws and blocks the whole form. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: object): Source {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.clone(changes, { keepId: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Source, options?: Source): Promise<void> {
    await this.document.update(changes, options);
  }
}

async function save(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Context = {},
): Promise<void> {
  if (!this.isEditable) return;
  const changes = this._prepareSubmitData(event, form, formData, updateData as object | undefined);
  await this._processSubmitData(event, form, changes, options);
}

/** Asks for a path, where Foundry opens its file picker. */
async function editImage(this: DocumentSheetV2, _event: MouseEvent, image: HTMLElement): Promise<void> {
  const { edit } = image.dataset;
  if (!(image instanceof HTMLImageElement) || !edit) throw new Error("The editImage action needs an <img data-edit>.");
  if (!this.isEditable) return;
  const value = String(getProperty(this.document._source, edit) ?? "");
  const answer = await askFor("Choose an Image", "Select", [labelled("Path", make("input", { name: "path", value }))]);
  if (!answer) return;
  image.src = String(answer.path);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}
