/* Which rules Sticks Only follows, and whose turn it shows. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_STICKS_OPTIONS_PAGE (yut_sticks_options_page_get_type ())
G_DECLARE_FINAL_TYPE (
    YutSticksOptionsPage, yut_sticks_options_page, YUT, STICKS_OPTIONS_PAGE, YutPage)
