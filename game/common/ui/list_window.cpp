#include "game/common/ui/list_window.hpp"

namespace common {

MenuItem ListWindow::pageItem() {
    if (pages() == 1) return buttonItem(tr("All on one page"), nullptr);
    const auto turnTo = [this](int number) { moveTo((number - 1) * rows_); };
    return {tr("Page"), "", NumberControl{page(), 1, pages(), turnTo}};
}

}  // namespace common
