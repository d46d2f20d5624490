// What the model is told.

import { describeTool } from '../patch/description.ts'

export const GUIDANCE =
  'Use apply_patch to edit files, above all for several changes or a large file. A patch applies whole or not at all. A refusal shows the true lines, so correct the patch from it without reading the file again.'

export const DESCRIPTION = describeTool(
  'Add and Move do not overwrite a file that you have not read.',
)

export const INPUT_DESCRIPTION =
  'The whole patch, from "*** Begin Patch" to "*** End Patch", or a unified diff.'

export const PERMISSIONS_DESCRIPTION =
  'Only to retry a patch that the sandbox has just denied: the wider mode that it needs. The user is asked once for the whole patch.'

export const JUSTIFICATION_DESCRIPTION =
  'Required with sandbox_permissions: one sentence that tells the user which paths need the wider access, and why.'
