/* Whose turn it is: their face and name, on their side's colour. It sweeps in at each change of
 * turn. Its property is “referee”.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_BANNER (yut_banner_get_type ())
G_DECLARE_FINAL_TYPE (YutBanner, yut_banner, YUT, BANNER, AdwBin)
