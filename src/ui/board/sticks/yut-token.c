#include "yut-token.h"

#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

static GtkWidget *
make_dots (YutThrow result)
{
  GtkWidget *dots =
      g_object_new (GTK_TYPE_BOX, "css-name", "dots", "halign", GTK_ALIGN_START, NULL);

  yut_widget_set_style (dots, "back", yut_throw_steps (result) < 0);
  for (int i = 0; result != YUT_THROW_NAK && i < abs (yut_throw_steps (result)); i++)
    gtk_box_append (GTK_BOX (dots), g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL));

  return dots;
}

GtkWidget *
yut_token_new (YutThrow result, guint count, gboolean is_brief)
{
  g_autofree char *several = g_strdup_printf ("%s ×%u", yut_words_throw (result), count);
  const char *name = is_brief ? yut_words_throw (result) : yut_words_throw_heading (result);
  GtkBox *token = g_object_new (GTK_TYPE_BOX, "css-name", "token", NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  gtk_box_append (words, g_object_new (GTK_TYPE_LABEL, "label", count > 1 ? several : name,
                                       "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (words, make_dots (result));
  gtk_box_append (token, yut_throw_icon_new (result));
  gtk_box_append (token, GTK_WIDGET (words));

  return GTK_WIDGET (token);
}
