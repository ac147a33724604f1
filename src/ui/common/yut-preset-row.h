/* Choosing a draft's rule set, a preset or a kept one, in one row. */

#pragma once

#include <adwaita.h>

#include "yut-draft.h"

void yut_preset_row_bind (AdwComboRow *row, YutDraft *draft);
