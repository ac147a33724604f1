#include "yut-new-game-page.h"

#include <glib/gi18n.h>

#include "yut-seat-row.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutNewGamePage
{
  YutPage parent_instance;

  AdwPreferencesGroup *rules_group;
  AdwComboRow *seating_row;
  GtkListBox *seats;
  GtkSwitch *real_sticks_switch;
};

G_DEFINE_FINAL_TYPE (YutNewGamePage, yut_new_game_page, YUT_TYPE_PAGE)

static char *
describe_house_rules (gpointer self, gboolean has_house_rules)
{
  return g_strdup (has_house_rules ? _ ("Some rules are changed")
                                   : _ ("Change any rule, the pieces or the board"));
}

static GtkWidget *
make_seat_row (gpointer seat, gpointer data)
{
  return yut_seat_row_new (seat);
}

static void
yut_new_game_page_constructed (GObject *object)
{
  YutNewGamePage *self = YUT_NEW_GAME_PAGE (object);

  G_OBJECT_CLASS (yut_new_game_page_parent_class)->constructed (object);

  YutDraft *draft = yut_session_get_draft (yut_page_get_session (YUT_PAGE (self)));
  GtkCheckButton *radio = NULL;

  for (guint i = 0; i < YUT_N_PRESETS; i++)
    {
      YutPreset preset = yut_presets_as_offered[i];

      radio = yut_group_add_radio (self->rules_group, radio, yut_words_preset (preset),
                                   _ (yut_preset_info (preset)->summary));
      yut_radio_bind (radio, draft, "preset", preset);
    }

  yut_bind_both_ways (draft, "seating", self->seating_row, "selected");
  yut_bind_both_ways (draft, "real-sticks", self->real_sticks_switch, "active");
  gtk_list_box_bind_model (self->seats, yut_draft_get_seats (draft), make_seat_row, NULL, NULL);
}

static void
yut_new_game_page_class_init (YutNewGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_new_game_page_constructed;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-new-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, rules_group);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, seating_row);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, seats);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, real_sticks_switch);
  gtk_widget_class_bind_template_callback (widget_class, describe_house_rules);
}

static void
yut_new_game_page_init (YutNewGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
