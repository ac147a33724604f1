#include "yut-member-strip.h"

#include "yut-face-icon.h"
#include "yut-widgets.h"

/* In ems, and in faces. */
#define FACE_SIZE 1.9
#define WIDEST_PITCH 0.9F
#define NARROWEST_PITCH 0.4F
#define MOST_WIDTH 2.4F

struct _YutMemberStrip
{
  GtkWidget parent_instance;

  YutFace faces[YUT_MAX_MEMBERS];
  /* The members who are here. */
  guint members[YUT_MAX_MEMBERS];
  guint count;
  guint first;
  gboolean is_playing;
  YutMood mood;
};

G_DEFINE_FINAL_TYPE (YutMemberStrip, yut_member_strip, GTK_TYPE_WIDGET)

static void
yut_member_strip_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  float n_behind = (float) MAX (YUT_MEMBER_STRIP (widget)->count, 1) - 1;

  *minimum = *natural = (int) (FACE_SIZE * yut_widget_get_em (widget));
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = (int) ((float) *minimum * fminf (1 + WIDEST_PITCH * n_behind, MOST_WIDTH));
}

static void
yut_member_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA gold = { 0.96F, 0.76F, 0.24F, 1 };
  static const GdkRGBA cloth = { 0.13F, 0.22F, 0.29F, 1 };
  const YutMemberStrip *self = YUT_MEMBER_STRIP (widget);
  float size = (float) gtk_widget_get_height (widget);
  float room = (float) gtk_widget_get_width (widget) - size;
  guint shown = MIN (self->count, 1 + (guint) (room / (NARROWEST_PITCH * size)));

  for (guint i = shown; i-- > 0;)
    {
      graphene_rect_t disc =
          GRAPHENE_RECT_INIT (i > 0 ? room * (float) i / (float) (shown - 1) : 0, 0, size, size);
      graphene_point_t corner = disc.origin;

      if (self->count > 1)
        yut_snapshot_append_pill (snapshot, graphene_rect_inset (&disc, -size / 16, -size / 16),
                                  i == 0 && self->is_playing ? &gold : &cloth);
      yut_face_draw (widget, snapshot, self->faces[(self->first + i) % self->count], self->mood,
                     corner, size);
    }
}

static void
yut_member_strip_class_init (YutMemberStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = yut_member_strip_measure;
  widget_class->snapshot = yut_member_strip_snapshot;

  gtk_widget_class_set_css_name (widget_class, "members");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_member_strip_init (YutMemberStrip *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
yut_member_strip_set_side (YutMemberStrip *self,
                           const YutSetup *setup,
                           const YutCast *cast,
                           guint side)
{
  gboolean is_here = yut_setup_is_side_here (setup, side);

  self->count = 0;
  for (guint member = 0; member < yut_setup_count_members (setup, side); member++)
    if (!is_here || !setup->is_away[yut_setup_player (setup, side, member)])
      {
        self->members[self->count] = member;
        self->faces[self->count++] = cast->faces[yut_setup_player (setup, side, member)];
      }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
yut_member_strip_show (YutMemberStrip *self, guint first, gboolean is_playing, YutMood mood)
{
  for (self->first = 0; self->first < self->count && self->members[self->first] < first;)
    self->first++;
  self->is_playing = is_playing;
  self->mood = mood;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
