#include "yut-sticks-page.h"

#include "yut-announcer.h"
#include "yut-call-view.h"
#include "yut-face-icon.h"
#include "yut-item-grid.h"
#include "yut-key-repeats.h"
#include "yut-loose-sticks.h"
#include "yut-mat.h"
#include "yut-name.h"
#include "yut-sound.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define NARROW_COLUMNS 4
#define WIDE_COLUMNS 8

struct _YutSticksPage
{
  YutPage parent_instance;

  GtkWidget *turn;
  GtkWidget *face;
  GtkWidget *prompt;
  GtkWidget *pass_button;
  GtkWidget *kept_label;
  YutMat *mat;
  YutCallView *call;
  GtkWidget *heading;
  GtkWidget *advice;
  YutItemGrid *throws;
  GtkWidget *capture_button;
  GtkWidget *backdo_button;
  GtkWidget *nak_button;

  YutLooseSticks *sticks;
};

G_DEFINE_FINAL_TYPE (YutSticksPage, yut_sticks_page, YUT_TYPE_PAGE)

static void
throw_cb (YutSticksPage *self)
{
  YutSticksView *view = yut_mat_get_sticks (self->mat);
  YutFall fall;

  /* As in a game, input only ends what is moving. */
  if (yut_sticks_view_is_moving (view))
    {
      yut_sticks_view_land (view);
      return;
    }

  fall = yut_loose_sticks_throw (self->sticks);
  gtk_widget_grab_focus (GTK_WIDGET (self->mat));
  yut_call_view_call (self->call, NULL);
  yut_sticks_view_toss (view, &fall);
}

static void
moving_cb (YutSticksPage *self, GParamSpec *pspec, YutSticksView *view)
{
  YutReaction reaction;

  if (yut_sticks_view_is_moving (view))
    return;

  reaction = yut_loose_sticks_land (self->sticks);
  yut_sound_play (yut_sound_for_reaction (&reaction));
  yut_call_view_call (self->call, &reaction);
}

static void
capture_cb (YutSticksPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->mat));
  yut_loose_sticks_capture (self->sticks);
  yut_sound_play (YUT_SOUND_CAPTURE);
}

static void
pass_cb (YutSticksPage *self)
{
  yut_sticks_view_land (yut_mat_get_sticks (self->mat));
  yut_sticks_view_set_fall (yut_mat_get_sticks (self->mat), &YUT_FALL_GATHERED);
  yut_call_view_call (self->call, NULL);
  yut_loose_sticks_pass (self->sticks);
}

static void
show_kept_rules (GtkWidget *widget, const GValue *name, gconstpointer data)
{
  YutSticksPage *self = YUT_STICKS_PAGE (widget);
  g_autofree char *shown =
      g_value_get_string (name) != NULL ? yut_name_dup_isolated (g_value_get_string (name)) : NULL;

  g_object_set (self->kept_label, "label", shown, "visible", shown != NULL, NULL);
  gtk_widget_set_visible (self->backdo_button, shown == NULL);
  gtk_widget_set_visible (self->nak_button, shown == NULL);
}

static void
show_order (YutSticksPage *self, YutTurnOrder *order)
{
  g_object_bind_property (order, "shown", self->turn, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (order, "face", self->face, "face", G_BINDING_SYNC_CREATE);
  g_object_bind_property (order, "prompt", self->prompt, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (order, "next", self->pass_button, "tooltip-text", G_BINDING_SYNC_CREATE);
  yut_bind_accessible_label (self->pass_button, order, "next");
  yut_follow (self->prompt, order, "prompt", yut_announce_value, NULL);
}

static GtkWidget *
make_throw (gpointer item, gpointer data)
{
  YutThrow result = yut_thrown_get_result (item);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "css-name", "thrown", "orientation",
                              GTK_ORIENTATION_VERTICAL, NULL);

  gtk_box_append (box, yut_throw_icon_new (result));
  gtk_box_append (box, gtk_label_new (yut_words_throw (result)));

  return GTK_WIDGET (box);
}

static void
arrange (GtkWidget *throws, const GValue *narrow, gconstpointer data)
{
  g_object_set (throws, "columns", g_value_get_boolean (narrow) ? NARROW_COLUMNS : WIDE_COLUMNS,
                NULL);
}

static void
yut_sticks_page_leave (YutPage *page)
{
  yut_sticks_view_land (yut_mat_get_sticks (YUT_STICKS_PAGE (page)->mat));
  if (YUT_PAGE_CLASS (yut_sticks_page_parent_class)->leave != NULL)
    YUT_PAGE_CLASS (yut_sticks_page_parent_class)->leave (page);
}

static void
yut_sticks_page_constructed (GObject *object)
{
  YutSticksPage *self = YUT_STICKS_PAGE (object);

  G_OBJECT_CLASS (yut_sticks_page_parent_class)->constructed (object);

  YutSticksView *view = yut_mat_get_sticks (self->mat);

  self->sticks = yut_session_get_loose_sticks (yut_page_get_session (YUT_PAGE (self)));
  g_object_bind_property (self->sticks, "rules", view, "rules", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->sticks, "heading", self->heading, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->sticks, "advice", self->advice, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->sticks, "can-capture", self->capture_button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  yut_bind_both_ways (self->sticks, "backdo", self->backdo_button, "active");
  yut_bind_both_ways (self->sticks, "nak", self->nak_button, "active");
  yut_follow (self, self->sticks, "speech", yut_announce_value, NULL);

  yut_widget_ignore_key_repeats (GTK_WIDGET (self));
  yut_item_grid_set_factory (self->throws, make_throw, NULL);
  g_object_set (self->throws, "model", yut_loose_sticks_get_throws (self->sticks), NULL);
  yut_follow (self->throws, self, "narrow", arrange, NULL);

  yut_sticks_view_set_fall (view, &YUT_FALL_GATHERED);
  g_object_bind_property (self->sticks, "invitation", self->mat, "invitation",
                          G_BINDING_SYNC_CREATE);
  yut_follow (self, self->sticks, "kept-name", show_kept_rules, NULL);
  show_order (self, yut_loose_sticks_get_order (self->sticks));
  g_signal_connect_object (view, "notify::moving", G_CALLBACK (moving_cb), self, G_CONNECT_SWAPPED);
}

static void
yut_sticks_page_class_init (YutSticksPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_sticks_page_constructed;

  YUT_PAGE_CLASS (klass)->leave = yut_sticks_page_leave;

  g_type_ensure (YUT_TYPE_CALL_VIEW);
  g_type_ensure (YUT_TYPE_FACE_ICON);
  g_type_ensure (YUT_TYPE_ITEM_GRID);
  g_type_ensure (YUT_TYPE_MAT);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/game/yut-sticks-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, mat);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, call);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, heading);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, advice);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, throws);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, capture_button);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, backdo_button);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, nak_button);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, turn);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, face);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, pass_button);
  gtk_widget_class_bind_template_child (widget_class, YutSticksPage, kept_label);
  gtk_widget_class_bind_template_callback (widget_class, pass_cb);
  gtk_widget_class_bind_template_callback (widget_class, throw_cb);
  gtk_widget_class_bind_template_callback (widget_class, capture_cb);
}

static void
yut_sticks_page_init (YutSticksPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
