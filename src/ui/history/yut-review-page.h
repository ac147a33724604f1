/* The coach's look back on a game. */

#pragma once

#include "yut-page.h"

#define YUT_TYPE_REVIEW_PAGE (yut_review_page_get_type ())
G_DECLARE_FINAL_TYPE (YutReviewPage, yut_review_page, YUT, REVIEW_PAGE, YutPage)
