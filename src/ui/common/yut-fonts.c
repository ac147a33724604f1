#include "yut-fonts.h"

#include <pango/pangocairo.h>

/* Rare enough that a font with only a few syllables will not pass. */
#define SAMPLE "윷"

gboolean
yut_fonts_have_hangul (void)
{
  gunichar sample = g_utf8_get_char (SAMPLE);
  PangoFontMap *map = pango_cairo_font_map_get_default ();
  PangoContext *context = pango_font_map_create_context (map);
  PangoFontset *fonts =
      pango_font_map_load_fontset (map, context, pango_context_get_font_description (context),
                                   pango_language_from_string ("ko"));
  /* The nearest font, even if none has the letter. */
  PangoFont *font = fonts != NULL ? pango_fontset_get_font (fonts, sample) : NULL;
  gboolean has_sample = font != NULL && pango_font_has_char (font, sample);

  g_clear_object (&font);
  g_clear_object (&fonts);
  g_object_unref (context);

  return has_sample;
}
