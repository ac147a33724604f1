#include "yut-head-start-row.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-expanders.h"
#include "yut-piece-icon.h"
#include "yut-text-row.h"
#include "yut-words.h"

struct _YutHeadStartRow
{
  AdwExpanderRow parent_instance;

  YutDraft *draft;
  /* Made when the row is first opened. */
  AdwPreferencesRow *sides[YUT_MAX_SIDES];
};

G_DEFINE_FINAL_TYPE (YutHeadStartRow, yut_head_start_row, ADW_TYPE_EXPANDER_ROW)

static char *
describe (const YutSetup *setup)
{
  GString *text;

  if (!yut_setup_has_head_start (setup) && yut_setup_count_pieces (setup, 0) == setup->n_pieces)
    return g_strdup (_ ("Give a side fewer pieces to bring home"));

  text = g_string_new (NULL);
  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = yut_words_side (setup, side);
      guint count = yut_setup_count_pieces (setup, side);

      if (side > 0)
        g_string_append (text, " · ");
      /* Translators: a player or a team, and how many pieces they start with. */
      g_string_append_printf (text, ngettext ("%1$s: %2$u piece", "%1$s: %2$u pieces", count), name,
                              count);
    }

  return g_string_free (text, FALSE);
}

static void
lineup_changed_cb (YutHeadStartRow *self)
{
  const YutSetup *setup = yut_draft_get_setup (self->draft);
  g_autofree char *text = describe (setup);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), markup);
  for (guint side = 0; side < YUT_MAX_SIDES && self->sides[side] != NULL; side++)
    {
      g_autofree char *name = side < setup->n_sides ? yut_words_side (setup, side) : g_strdup ("");

      adw_preferences_row_set_title (self->sides[side], name);
      gtk_widget_set_visible (GTK_WIDGET (self->sides[side]), side < setup->n_sides);
    }
}

static void
add_side (YutHeadStartRow *self, guint side)
{
  YutTeam *team = yut_lineup_get_team (yut_draft_get_lineup (self->draft), side);
  GtkWidget *piece = g_object_new (YUT_TYPE_PIECE_ICON, "side", side, NULL);
  GtkWidget *spin = gtk_spin_button_new_with_range (1, YUT_MAX_PIECES, 1);

  self->sides[side] = g_object_new (YUT_TYPE_TEXT_ROW, "prefix", piece, "suffix", spin,
                                    "activatable", FALSE, "focusable", FALSE, NULL);
  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (spin), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->sides[side], NULL, -1);
  g_object_bind_property (self->draft, "horses", piece, "horse", G_BINDING_SYNC_CREATE);
  yut_bind_both_ways (team, "pieces", spin, "value");
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self), GTK_WIDGET (self->sides[side]));
}

static void
expanded_cb (YutHeadStartRow *self)
{
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    if (self->sides[side] == NULL)
      add_side (self, side);

  lineup_changed_cb (self);
  yut_expander_row_reveal (ADW_EXPANDER_ROW (self));
}

static void
yut_head_start_row_dispose (GObject *object)
{
  g_clear_object (&YUT_HEAD_START_ROW (object)->draft);

  G_OBJECT_CLASS (yut_head_start_row_parent_class)->dispose (object);
}

static void
yut_head_start_row_class_init (YutHeadStartRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = yut_head_start_row_dispose;
}

static void
yut_head_start_row_init (YutHeadStartRow *self)
{
}

void
yut_head_start_row_bind (YutHeadStartRow *self, YutDraft *draft)
{
  self->draft = g_object_ref (draft);
  g_signal_connect (self, "notify::expanded", G_CALLBACK (expanded_cb), NULL);
  g_signal_connect_object (yut_draft_get_lineup (draft), "changed", G_CALLBACK (lineup_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "notify::pieces", G_CALLBACK (lineup_changed_cb), self,
                           G_CONNECT_SWAPPED);
  lineup_changed_cb (self);
}
