#include "yut-preferences-page.h"

#include <glib/gi18n.h>

#include "yut-hangul.h"
#include "yut-language.h"
#include "yut-rows.h"
#include "yut-text-row.h"
#include "yut-text.h"
#include "yut-widgets.h"

struct _YutPreferencesPage
{
  YutPage parent_instance;

  AdwPreferencesGroup *language_group;
  AdwPreferencesGroup *feel_group;
  AdwComboRow *style_row;
  AdwComboRow *pace_row;
  GtkSwitch *sound_switch;
  GtkSwitch *names_switch;
  GtkSwitch *only_move_switch;
  GtkSwitch *chance_switch;
  GtkSwitch *risk_switch;
  GtkSwitch *tutor_switch;
};

G_DEFINE_FINAL_TYPE (YutPreferencesPage, yut_preferences_page, YUT_TYPE_PAGE)

/* In the order of their rows' items. */
static const char *const styles[] = { "system", "light", "dark", NULL };
static const char *const paces[] = { "slow", "normal", "fast", NULL };

static gboolean
word_to_item (GValue *item, GVariant *word, gpointer words)
{
  g_value_set_uint (item, yut_text_find (words, g_variant_get_string (word, NULL)));

  return TRUE;
}

static GVariant *
item_to_word (const GValue *item, const GVariantType *type, gpointer words)
{
  return g_value_get_uint (item) < g_strv_length (words)
             ? g_variant_new_string (((GStrv) words)[g_value_get_uint (item)])
             : NULL;
}

static void
bind_words (GSettings *settings, const char *key, AdwComboRow *row, const char *const *words)
{
  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                word_to_item, item_to_word, (gpointer) words, NULL);
}

static void
add_language (YutPreferencesPage *self, const char *choice, const char *name)
{
  GtkActionable *check =
      GTK_ACTIONABLE (yut_group_add_radio (self->language_group, NULL, name, NULL));

  gtk_actionable_set_action_target (check, "s", choice);
  gtk_actionable_set_action_name (check, "app.language");
}

static void
yut_preferences_page_constructed (GObject *object)
{
  YutPreferencesPage *self = YUT_PREFERENCES_PAGE (object);
  GSettings *settings = yut_session_get_settings (yut_page_get_session (YUT_PAGE (self)));

  const struct
  {
    const char *key;
    GtkSwitch *widget;

  } switches[] = {
    { "sound", self->sound_switch },
    { "point-names", self->names_switch },
    { "play-only-move", self->only_move_switch },
    { "show-win-chance", self->chance_switch },
    { "show-risk", self->risk_switch },
    { "tutor", self->tutor_switch },
  };

  G_OBJECT_CLASS (yut_preferences_page_parent_class)->constructed (object);

  adw_preferences_group_set_title (self->language_group, yut_hangul_fit (_ ("Language · 언어")));
  add_language (self, YUT_LANGUAGE_SYSTEM, _ ("System"));
  for (const YutLanguage *language = yut_languages; language->code != NULL; language++)
    add_language (self, language->code, yut_language_get_name (language));

  adw_preferences_group_add (self->feel_group, yut_by_hand_row_new (settings));
  bind_words (settings, "style", self->style_row, styles);
  bind_words (settings, "pace", self->pace_row, paces);
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (settings, switches[i].key, switches[i].widget, "active",
                     G_SETTINGS_BIND_DEFAULT);
}

static void
yut_preferences_page_class_init (YutPreferencesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = yut_preferences_page_constructed;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/setup/yut-preferences-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, language_group);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, feel_group);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, style_row);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, pace_row);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, sound_switch);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, names_switch);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, only_move_switch);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, chance_switch);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, risk_switch);
  gtk_widget_class_bind_template_child (widget_class, YutPreferencesPage, tutor_switch);
}

static void
yut_preferences_page_init (YutPreferencesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
