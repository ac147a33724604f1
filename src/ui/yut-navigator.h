/* The pages, and the way back through them. A page is made when it is first shown, and then kept.
 *
 * Properties: “narrow”, which it hands on to its pages; and “page”, the name of the one on show.
 */

#pragma once

#include <adwaita.h>

#include "yut-session.h"

typedef enum
{
  YUT_SUBJECT_NONE,
  YUT_SUBJECT_GAME,
  /* Those of a game that is going on. */
  YUT_SUBJECT_PLAYERS,
  YUT_SUBJECT_LESSON,
  YUT_SUBJECT_QUIZ,
  YUT_SUBJECT_REVIEW,
} YutSubject;

#define YUT_TYPE_NAVIGATOR (yut_navigator_get_type ())
G_DECLARE_FINAL_TYPE (YutNavigator, yut_navigator, YUT, NAVIGATOR, AdwBin)

/* It shows nothing until yut_navigator_show(). */
YutNavigator *yut_navigator_new (YutSession *session);

/* A page with nothing to show gives way to the home page. */
void yut_navigator_show (YutNavigator *self, const char *name);

/* Puts a page on the way back, without showing it. Show another next. */
void yut_navigator_pass_through (YutNavigator *self, const char *name);

/* Returns FALSE on the home page. */
gboolean yut_navigator_go_back (YutNavigator *self);

/* Whether the page is on show, or on the way back. */
gboolean yut_navigator_has_been_at (YutNavigator *self, const char *name);

/* What the page on show is about. */
YutSubject yut_navigator_get_subject (YutNavigator *self);

/* The game that the player is in, or stepped out of to the page on show. NULL if there is none, or
 * if they have gone on to New Game. */
YutGame *yut_navigator_get_game (YutNavigator *self);

/* Drops every page, and makes the one on show afresh in the language now in force. */
void yut_navigator_retranslate (YutNavigator *self);

/* Widens the pages’ columns for larger text. */
void yut_navigator_set_zoom (YutNavigator *self, double zoom);
