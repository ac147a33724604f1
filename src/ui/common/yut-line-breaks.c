#include "yut-line-breaks.h"

/* Anything longer is a path or a name with a particle on its end, and has to be breakable. */
#define LONGEST_WORD 16

PangoAttrList *
yut_line_breaks_new (const char *text)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  for (const char *word = text; *word != '\0'; word += strspn (word, " \n"))
    {
      const char *end = word + strcspn (word, " \n");
      /* A respelling, such as “up-jah”, would break at its hyphens. */
      gboolean is_quoted = g_str_has_prefix (word, "“");
      gboolean is_korean = FALSE;

      for (const char *p = word; p < end; p = g_utf8_next_char (p))
        is_korean |= g_unichar_get_script (g_utf8_get_char (p)) == G_UNICODE_SCRIPT_HANGUL;

      if ((is_korean || is_quoted) && g_utf8_strlen (word, end - word) <= LONGEST_WORD)
        {
          PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

          whole->start_index = word - text;
          whole->end_index = end - text;
          pango_attr_list_insert (attributes, whole);
        }
      word = end;
    }

  /* A word too long for its line is still cut, but Korean takes no hyphen there. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));

  return attributes;
}

static void
keep_words_whole (GtkLabel *label)
{
  g_autoptr (PangoAttrList) attributes = yut_line_breaks_new (gtk_label_get_text (label));

  gtk_label_set_attributes (label, attributes);
}

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (GTK_LABEL (widget))
      && gtk_label_get_attributes (GTK_LABEL (widget)) == NULL)
    {
      g_signal_connect (widget, "notify::label", G_CALLBACK (keep_words_whole), NULL);
      keep_words_whole (GTK_LABEL (widget));
    }

  return TRUE;
}

void
yut_labels_keep_words_whole (void)
{
  /* A hook reaches libadwaita's own labels too. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget_class)), 0,
                              realize_hook, NULL, NULL);
}
