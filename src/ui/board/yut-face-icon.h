/* A face, as large as the style sheet says. Properties: “face”, a YutFace; “mood”, a YutMood. */

#pragma once

#include <gtk/gtk.h>

#include "yut-cast.h"

#define YUT_TYPE_FACE_ICON (yut_face_icon_get_type ())
G_DECLARE_FINAL_TYPE (YutFaceIcon, yut_face_icon, YUT, FACE_ICON, GtkWidget)

GtkWidget *yut_face_icon_new (YutFace face, YutMood mood);

/* Draws it in a square, from a round size. Its other moods are kept ready. */
void yut_face_draw (GtkWidget *widget,
                    GtkSnapshot *snapshot,
                    YutFace face,
                    YutMood mood,
                    graphene_point_t corner,
                    float size);

/* Keeps every face of a game ready at @size. */
void yut_faces_prepare (GtkWidget *widget, const YutCast *cast, const YutSetup *setup, float size);
