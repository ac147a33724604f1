/* Rows that open at the foot of a page. */

#pragma once

#include <adwaita.h>

/* If @row is opening, keeps it in view while it grows. */
void yut_expander_row_reveal (AdwExpanderRow *row);
