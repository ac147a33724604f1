#include "yut-face-button.h"

#include <glib/gi18n.h>

#include "yut-face-icon.h"
#include "yut-faces.h"
#include "yut-page.h"
#include "yut-sentence.h"
#include "yut-widgets.h"

struct _YutFaceButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkWidget *face;
  YutMember *member;
  /* Those of the page, once it is on one. */
  YutSession *session;
};

G_DEFINE_FINAL_TYPE (YutFaceButton, yut_face_button, ADW_TYPE_BIN)

static const YutSetup *
get_setup (const YutFaceButton *self)
{
  return yut_draft_get_setup (yut_session_get_draft (self->session));
}

static guint
get_player (const YutFaceButton *self)
{
  return yut_setup_player (get_setup (self), yut_member_get_side (self->member),
                           yut_member_get_rank (self->member));
}

static void
show_face (YutFaceButton *self)
{
  g_autofree char *name = NULL;
  g_autofree char *label = NULL;
  YutFace face;

  if (self->member == NULL || get_player (self) >= YUT_MAX_PLAYERS)
    return;

  face = yut_cast_for_setup (yut_session_get_settings (self->session), get_setup (self))
             .faces[get_player (self)];
  name = yut_member_dup_label (self->member);
  /* Translators: a player, and their picture, such as Grandmother. */
  label = yut_sentence (_ ("Face for %1$s: %2$s"), name, yut_face_get_name (face));
  g_object_set (self->face, "face", face, NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), label);
  yut_widget_set_accessible_label (gtk_widget_get_first_child (GTK_WIDGET (self->button)), label);
  gtk_widget_set_can_focus (GTK_WIDGET (self), face < YUT_N_HUMAN_FACES);
  gtk_widget_set_can_target (GTK_WIDGET (self), face < YUT_N_HUMAN_FACES);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *face)
{
  YutFaceButton *self = YUT_FACE_BUTTON (widget);

  gtk_menu_button_popdown (self->button);
  yut_cast_choose (yut_session_get_settings (self->session), get_setup (self), get_player (self),
                   g_variant_get_uint32 (face) % YUT_N_HUMAN_FACES);
}

static void
yut_face_button_map (GtkWidget *widget)
{
  YutFaceButton *self = YUT_FACE_BUTTON (widget);

  if (self->session == NULL)
    {
      self->session =
          yut_page_get_session (YUT_PAGE (gtk_widget_get_ancestor (widget, YUT_TYPE_PAGE)));
      g_signal_connect_object (yut_draft_get_lineup (yut_session_get_draft (self->session)),
                               "changed", G_CALLBACK (show_face), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (yut_session_get_settings (self->session), "changed::" YUT_FACES_KEY,
                               G_CALLBACK (show_face), self, G_CONNECT_SWAPPED);
    }
  show_face (self);

  GTK_WIDGET_CLASS (yut_face_button_parent_class)->map (widget);
}

static void
yut_face_button_dispose (GObject *object)
{
  YutFaceButton *self = YUT_FACE_BUTTON (object);

  g_clear_object (&self->member);

  G_OBJECT_CLASS (yut_face_button_parent_class)->dispose (object);
}

static void
yut_face_button_class_init (YutFaceButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_face_button_dispose;
  widget_class->map = yut_face_button_map;

  gtk_widget_class_install_action (widget_class, "face.choose", "u", choose_action);
  gtk_widget_class_set_css_name (widget_class, "portrait");
}

static void
yut_face_button_init (YutFaceButton *self)
{
  self->face = yut_face_icon_new (YUT_FACE_WOMAN, YUT_MOOD_CALM);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->face, "has-frame", FALSE,
                               "valign", GTK_ALIGN_CENTER, NULL);
  yut_faces_offer (self->button);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

GtkWidget *
yut_face_button_new (YutMember *member)
{
  YutFaceButton *self = g_object_new (YUT_TYPE_FACE_BUTTON, NULL);

  self->member = g_object_ref (member);

  return GTK_WIDGET (self);
}
