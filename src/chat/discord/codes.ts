/**
 * Discord's numbers, checked against discord-api-types. Only that package's types are imported,
 * since its enums come with the whole API and would slow the Worker's start-up.
 */
import type {
  ButtonStyle,
  ComponentType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  TextInputStyle,
} from 'discord-api-types/v10'

export const INTERACTION = {
  ping: 1 satisfies InteractionType.Ping,
  command: 2 satisfies InteractionType.ApplicationCommand,
  press: 3 satisfies InteractionType.MessageComponent,
  submit: 5 satisfies InteractionType.ModalSubmit,
} as const

export const RESPONSE = {
  pong: 1 satisfies InteractionResponseType.Pong,
  message: 4 satisfies InteractionResponseType.ChannelMessageWithSource,
  messageLater: 5 satisfies InteractionResponseType.DeferredChannelMessageWithSource,
  updateLater: 6 satisfies InteractionResponseType.DeferredMessageUpdate,
  update: 7 satisfies InteractionResponseType.UpdateMessage,
  modal: 9 satisfies InteractionResponseType.Modal,
} as const

export const COMPONENT = {
  row: 1 satisfies ComponentType.ActionRow,
  button: 2 satisfies ComponentType.Button,
  select: 3 satisfies ComponentType.StringSelect,
  textInput: 4 satisfies ComponentType.TextInput,
  label: 18 satisfies ComponentType.Label,
} as const

export const GREY_BUTTON: ButtonStyle.Secondary = 2
export const ONE_LINE: TextInputStyle.Short = 1
export const PARAGRAPH: TextInputStyle.Paragraph = 2
export const EPHEMERAL: MessageFlags.Ephemeral = 64
