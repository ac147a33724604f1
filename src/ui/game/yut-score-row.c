#include "yut-score-row.h"

#include "yut-art.h"
#include "yut-piece-icon.h"
#include "yut-score-words.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutScoreRow
{
  GtkBox parent_instance;

  /* The room for it, or NULL while the match is open. */
  GtkWidget *cup;
};

G_DEFINE_FINAL_TYPE (YutScoreRow, yut_score_row, GTK_TYPE_BOX)

static GtkWidget *
make_score (const YutSetup *setup, guint side, guint wins)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "css-name", "wins", "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *number = g_strdup_printf ("%u", wins);

  gtk_box_append (GTK_BOX (box), g_object_new (YUT_TYPE_PIECE_ICON, "side", (int) side, "horse",
                                               yut_words_say_horses (&setup->rules), "valign",
                                               GTK_ALIGN_CENTER, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (number));

  return box;
}

static void
yut_score_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutScoreRow *self = YUT_SCORE_ROW (widget);
  graphene_rect_t bounds;

  GTK_WIDGET_CLASS (yut_score_row_parent_class)->snapshot (widget, snapshot);

  if (self->cup != NULL && gtk_widget_compute_bounds (self->cup, widget, &bounds))
    yut_art_draw (widget, snapshot, "trophy", &bounds);
}

static void
yut_score_row_class_init (YutScoreRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = yut_score_row_snapshot;

  gtk_widget_class_set_css_name (widget_class, "score");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
yut_score_row_init (YutScoreRow *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
yut_score_row_show (YutScoreRow *self, const YutSetup *setup, const YutMatch *match)
{
  g_autofree char *spoken = NULL;

  self->cup = NULL;
  yut_widget_remove_children (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), match->kind != YUT_MATCH_ONE_GAME);
  if (match->kind == YUT_MATCH_ONE_GAME)
    return;

  for (guint side = 0; side < setup->n_sides; side++)
    {
      GtkWidget *score = make_score (setup, side, match->wins[side]);

      if (yut_match_winner (match) == (int) side)
        {
          self->cup =
              g_object_new (ADW_TYPE_BIN, "css-name", "cup", "valign", GTK_ALIGN_CENTER, NULL);
          gtk_box_prepend (GTK_BOX (score), self->cup);
        }
      gtk_box_append (GTK_BOX (self), score);
    }

  spoken = yut_score_words_full (match, setup);
  yut_widget_set_accessible_label (GTK_WIDGET (self), spoken);
  yut_widget_set_style (GTK_WIDGET (self), "crowded", setup->n_sides > 2);
}
