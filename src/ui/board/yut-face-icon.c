#include "yut-face-icon.h"

#include "yut-art.h"

struct _YutFaceIcon
{
  GtkWidget parent_instance;

  guint face;
  guint mood;
};

G_DEFINE_FINAL_TYPE (YutFaceIcon, yut_face_icon, GTK_TYPE_WIDGET)

enum
{
  PROP_FACE = 1,
  PROP_MOOD,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const char *
name_art (YutFace face, YutMood mood)
{
  static const char *const moods[] = { "calm", "pleased", "dismayed" };
  static const char *names[YUT_N_FACES][G_N_ELEMENTS (moods)];

  if (names[face][mood] == NULL)
    {
      g_autofree char *name = g_strdup_printf ("face-%s:%s", yut_face_get_key (face), moods[mood]);

      names[face][mood] = g_intern_string (name);
    }

  return names[face][mood];
}

static void
prepare (GtkWidget *widget, YutFace face, float size)
{
  for (YutMood mood = 0; mood <= YUT_MOOD_DISMAYED; mood++)
    yut_art_prepare (widget, name_art (face, mood), yut_art_round_size (size),
                     yut_art_round_size (size));
}

static void
show (YutFaceIcon *self, GParamSpec *pspec, guint *field, const GValue *value)
{
  if (yut_set_uint (self, pspec, field, g_value_get_uint (value)))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
yut_face_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutFaceIcon *self = YUT_FACE_ICON (widget);

  yut_face_draw (widget, snapshot, self->face, self->mood, *graphene_point_zero (),
                 (float) gtk_widget_get_width (widget));
}

static void
yut_face_icon_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutFaceIcon *self = YUT_FACE_ICON (object);

  switch (id)
    {
    case PROP_FACE:
      g_value_set_uint (value, self->face);
      break;
    case PROP_MOOD:
      g_value_set_uint (value, self->mood);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_face_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutFaceIcon *self = YUT_FACE_ICON (object);

  switch (id)
    {
    case PROP_FACE:
      show (self, pspec, &self->face, value);
      break;
    case PROP_MOOD:
      show (self, pspec, &self->mood, value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_face_icon_class_init (YutFaceIconClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = yut_face_icon_get_property;
  object_class->set_property = yut_face_icon_set_property;
  widget_class->snapshot = yut_face_icon_snapshot;

  properties[PROP_FACE] =
      g_param_spec_uint ("face", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READWRITE);
  properties[PROP_MOOD] =
      g_param_spec_uint ("mood", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "face");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_face_icon_init (YutFaceIcon *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
yut_face_icon_new (YutFace face, YutMood mood)
{
  return g_object_new (YUT_TYPE_FACE_ICON, "face", face, "mood", mood, NULL);
}

void
yut_face_draw (GtkWidget *widget,
               GtkSnapshot *snapshot,
               YutFace face,
               YutMood mood,
               graphene_point_t corner,
               float size)
{
  float rendered = yut_art_round_size (size);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_scale (snapshot, size / rendered, size / rendered);
  yut_art_draw (widget, snapshot, name_art (face, mood),
                &GRAPHENE_RECT_INIT (0, 0, rendered, rendered));
  gtk_snapshot_restore (snapshot);
  prepare (widget, face, size);
}

void
yut_faces_prepare (GtkWidget *widget, const YutCast *cast, const YutSetup *setup, float size)
{
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player))
      prepare (widget, cast->faces[player], size);
}
