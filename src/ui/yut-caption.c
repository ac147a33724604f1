#include "yut-caption.h"

#include "yut-widgets.h"
#include "yut-words.h"

struct _YutCaption
{
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkWidget *text;
  gboolean is_compact;
};

G_DEFINE_FINAL_TYPE (YutCaption, yut_caption, GTK_TYPE_BOX)

static void
yut_caption_class_init (YutCaptionClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "caption");
}

static void
yut_caption_init (YutCaption *self)
{
  self->heading = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (self->heading, "throw-name");
  self->text = yut_label_new ("", "throw-meaning");
  g_object_set (self->text, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), self->heading);
  gtk_box_append (GTK_BOX (self), self->text);
}

YutCaption *
yut_caption_new (gboolean is_compact)
{
  YutCaption *self = g_object_new (
      YUT_TYPE_CAPTION, "orientation",
      is_compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "halign",
      is_compact ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL, "valign", GTK_ALIGN_CENTER, NULL);

  self->is_compact = is_compact;
  yut_widget_set_style (GTK_WIDGET (self), "compact", is_compact);
  return self;
}

void
yut_caption_show_throw (YutCaption *self, YutThrow result)
{
  g_autofree char *steps = yut_words_steps (result);

  yut_caption_show_text (self, yut_words_throw_heading (result),
                         self->is_compact ? steps : yut_words_throw_meaning (result));
}

void
yut_caption_show_text (YutCaption *self, const char *heading, const char *text)
{
  gtk_label_set_text (GTK_LABEL (self->heading), heading);
  gtk_label_set_text (GTK_LABEL (self->text), text);
  gtk_widget_set_opacity (GTK_WIDGET (self), 1);
}

void
yut_caption_conceal (YutCaption *self)
{
  gtk_widget_set_opacity (GTK_WIDGET (self), 0);
}
