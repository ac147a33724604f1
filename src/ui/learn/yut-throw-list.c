#include "yut-throw-list.h"

#include <glib/gi18n.h>

#include "yut-sticks-view.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutThrowList
{
  GtkBox parent_instance;

  GtkWidget *rows[YUT_N_THROWS];
};

G_DEFINE_FINAL_TYPE (YutThrowList, yut_throw_list, GTK_TYPE_BOX)

enum
{
  PROP_CHOSEN = 1
};

static const char *const sounds[YUT_N_THROWS] = {
  /* Translators: how a throw's name sounds. Korean needs no such help, and describes the throw. */
  [YUT_THROW_BACKDO] = N_ ("say “beck-toh”"), [YUT_THROW_DO] = N_ ("say “doh”"),
  [YUT_THROW_GAE] = N_ ("say “geh”"),         [YUT_THROW_GEOL] = N_ ("say “gull”"),
  [YUT_THROW_YUT] = N_ ("say “yoot”"),        [YUT_THROW_MO] = N_ ("say “moh”"),
  [YUT_THROW_NAK] = N_ ("say “nahk”"),
};

static char *
dup_caption (YutThrow result)
{
  const char *animal = yut_words_throw_animal (result);

  return animal != NULL ? g_strjoin (" · ", animal, _ (sounds[result]), NULL)
                        : g_strdup (_ (sounds[result]));
}

static GtkWidget *
make_row (const YutRules *rules, YutThrow result, gboolean with_odds)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *names = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  YutFall fall = { .sticks = yut_sticks_showing (result, rules, 0),
                   .is_nak = result == YUT_THROW_NAK };
  YutSticksView *sticks = g_object_new (YUT_TYPE_STICKS_VIEW, "rules", rules, "fall", &fall, NULL);
  g_autofree char *steps = yut_words_steps (result);
  g_autofree char *caption = dup_caption (result);

  yut_widget_set_accessible_label (GTK_WIDGET (sticks), yut_words_throw_meaning (result));

  gtk_box_append (GTK_BOX (row), GTK_WIDGET (sticks));
  gtk_box_append (GTK_BOX (row), yut_throw_icon_new (result));

  gtk_box_append (GTK_BOX (names), yut_label_new (yut_words_throw_heading (result), "heading"));
  gtk_box_append (GTK_BOX (names), yut_label_new (caption, "caption"));
  gtk_box_append (GTK_BOX (row), names);
  gtk_box_append (GTK_BOX (row), gtk_label_new (steps));

  if (with_odds)
    {
      g_autofree char *odds = yut_words_odds (yut_throw_chance (result, rules));

      gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", odds, "width-chars", 6,
                                                   "xalign", 1.0, NULL));
    }

  return row;
}

static void
yut_throw_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutThrowList *self = YUT_THROW_LIST (object);

  for (int result = 0; result < YUT_N_THROWS; result++)
    if (self->rows[result] != NULL)
      yut_widget_set_style (self->rows[result], "chosen", result == g_value_get_int (value));
}

static void
yut_throw_list_class_init (YutThrowListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = yut_throw_list_set_property;
  g_object_class_install_property (
      object_class, PROP_CHOSEN,
      g_param_spec_int ("chosen", NULL, NULL, -1, YUT_N_THROWS - 1, -1, YUT_PARAM_WRITE));
}

static void
yut_throw_list_init (YutThrowList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "throws");
}

void
yut_throw_list_set_throws (YutThrowList *self,
                           const YutRules *rules,
                           guint throws,
                           gboolean with_odds)
{
  yut_widget_remove_children (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), throws != 0);

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    {
      self->rows[result] = (throws & (1U << result)) ? make_row (rules, result, with_odds) : NULL;
      if (self->rows[result] != NULL)
        gtk_box_append (GTK_BOX (self), self->rows[result]);
    }
}
