/** The flow's views, controls and forms as Block Kit. All text is `plain_text`. */
import type { ActionsBlock, AnyMessageBlock, ModalView, PlainTextField } from 'slack-edge'
import type { Controls, Form, View } from '../flow/conversation.ts'

const plain = (text: string): PlainTextField => ({ type: 'plain_text', text, emoji: false })

/** A board's message, but for its controls. */
export type Board = Pick<View, 'title' | 'text' | 'picture' | 'state'>

function actions({ picker, buttons }: Controls, state: string | undefined): ActionsBlock[] {
  const elements: ActionsBlock['elements'] = buttons.map(({ label, data }) => {
    return { type: 'button', text: plain(label), action_id: data, value: state }
  })
  if (picker) {
    elements.unshift({
      type: 'static_select',
      action_id: 'picker',
      placeholder: plain(picker.label),
      options: picker.options.map(({ label, data }) => ({ text: plain(label), value: data })),
    })
  }
  return elements.length > 0 ? [{ type: 'actions', elements }] : []
}

/** A board for the whole channel. The state rides in each button's value. */
export function boardMessage({ title, text, picture, state }: Board, controls: Controls) {
  const blocks: AnyMessageBlock[] = [
    { type: 'header', text: plain(title) },
    { type: 'image', image_url: picture, alt_text: 'The Gomoku board' },
    { type: 'section', text: plain(text) },
    ...actions(controls, state),
  ]
  return { response_type: 'in_channel', text: title, mrkdwn: false, blocks }
}

/** A message that only the user sees. */
export function noticeMessage(text: string) {
  const blocks: AnyMessageBlock[] = [{ type: 'section', text: plain(text) }]
  return { response_type: 'ephemeral', text, mrkdwn: false, blocks }
}

/** A modal with one text field. Slack hands `metadata` back with the answer. */
export const modal = (form: Form, metadata: string): ModalView => ({
  type: 'modal',
  callback_id: form.id,
  private_metadata: metadata,
  title: plain(form.title),
  submit: plain('Send'),
  blocks: [
    {
      type: 'input',
      block_id: 'form',
      label: plain(form.label),
      element: {
        type: 'plain_text_input',
        action_id: 'text',
        multiline: form.id === 'position',
        max_length: form.maxLength,
        focus_on_load: true,
      },
    },
  ],
})
