/** The flow's views, controls and forms as Discord shows them. */
import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIInteractionResponseCallbackData,
  APIModalInteractionResponseCallbackData,
} from 'discord-api-types/v10'
import type { Controls, Form, View } from '../flow/conversation.ts'
import { linkWithState } from '../flow/state.ts'
import { COMPONENT, EPHEMERAL, GREY_BUTTON, ONE_LINE, PARAGRAPH } from './codes.ts'

type Row = APIActionRowComponent<APIComponentInMessageActionRow>
type Message = APIInteractionResponseCallbackData

const NO_MENTIONS: Message = { allowed_mentions: { parse: [] } }

function rows({ picker, buttons }: Controls): Row[] {
  const groups: Row['components'][] = [
    picker
      ? [
          {
            type: COMPONENT.select,
            custom_id: 'picker',
            placeholder: picker.label,
            options: picker.options.map(({ label, data }) => ({ label, value: data })),
          },
        ]
      : [],
    buttons.map(({ label, data }) => {
      return { type: COMPONENT.button, style: GREY_BUTTON, label, custom_id: data }
    }),
  ]
  return groups
    .filter((components) => components.length > 0)
    .map((components) => ({ type: COMPONENT.row, components }))
}

/** An edit that leaves all but the controls as they are. */
export const controlsMessage = (controls: Controls): Message => ({
  ...NO_MENTIONS,
  components: rows(controls),
})

/** A board. The state rides in the title's link. */
export const boardMessage = ({ title, text, picture, state, controls }: View): Message => ({
  ...controlsMessage(controls),
  embeds: [
    { title, description: text, url: linkWithState(picture, state), image: { url: picture } },
  ],
})

/** A message that only the user sees. */
export const noticeMessage = (text: string): Message => ({
  ...NO_MENTIONS,
  content: text,
  flags: EPHEMERAL,
})

/** A modal with one text field. */
export const modal = (form: Form): APIModalInteractionResponseCallbackData => ({
  custom_id: form.id,
  title: form.title,
  components: [
    {
      type: COMPONENT.label,
      label: form.label,
      component: {
        type: COMPONENT.textInput,
        custom_id: 'text',
        style: form.id === 'position' ? PARAGRAPH : ONE_LINE,
        max_length: form.maxLength,
      },
    },
  ],
})
