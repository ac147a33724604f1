#include "yut-answer-face.h"

#include <glib/gi18n.h>

#include "yut-accessible.h"
#include "yut-hangul.h"
#include "yut-language.h"
#include "yut-picture.h"
#include "yut-widgets.h"

static void
add_line (GtkBox *box, const char *text, const char *style_class)
{
  GtkWidget *label = yut_label_new (text, style_class);

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "width-chars", 4, NULL);
  gtk_box_append (box, label);
}

static GtkBox *
make_column (void)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                       GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
}

static GtkWidget *
make_button (GtkBox *face, const char *spoken)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE,
                                    "hexpand", FALSE, NULL);

  yut_widget_set_accessible_label (button, spoken);

  return button;
}

GtkWidget *
yut_answer_button_new (const char *label, const char *const *pictures)
{
  GtkBox *face = make_column ();

  if (pictures != NULL && pictures[0] != NULL)
    {
      GtkBox *row = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

      for (guint i = 0; pictures[i] != NULL; i++)
        gtk_box_append (row, yut_picture_new (pictures[i]));
      gtk_box_append (face, GTK_WIDGET (row));
    }
  add_line (face, label, NULL);

  return make_button (face, label);
}

static GtkBox *
write_phrase (const YutPhrase *phrase)
{
  GtkBox *words = make_column ();

  if (yut_hangul_can_show (phrase->hangul))
    add_line (words, phrase->hangul, "hangul");
  if (!yut_language_is_korean ())
    add_line (words, phrase->respelling, "respelling");

  return words;
}

GtkWidget *
yut_phrase_card_new (const YutPhrase *phrase)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "css-name", "phrase", NULL);
  GtkBox *words = write_phrase (phrase);

  add_line (words, g_dpgettext2 (NULL, "phrase", phrase->meaning), "meaning");
  gtk_box_append (card, yut_picture_new (phrase->art));
  gtk_box_append (card, GTK_WIDGET (words));

  return GTK_WIDGET (card);
}

GtkWidget *
yut_phrase_button_new (const YutPhrase *phrase)
{
  return make_button (write_phrase (phrase),
                      yut_language_is_korean () ? phrase->hangul : phrase->respelling);
}
