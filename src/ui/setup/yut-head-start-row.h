/* Each side's own number of pieces. */

#pragma once

#include <adwaita.h>

#include "yut-draft.h"

#define YUT_TYPE_HEAD_START_ROW (yut_head_start_row_get_type ())
G_DECLARE_FINAL_TYPE (YutHeadStartRow, yut_head_start_row, YUT, HEAD_START_ROW, AdwExpanderRow)

void yut_head_start_row_bind (YutHeadStartRow *self, YutDraft *draft);
