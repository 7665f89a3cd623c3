#include "panels/transport_bar.h"

#include "document/runner.h"
#include "figures/number_text.h"
#include "kit/actions.h"
#include "panels/frame_slider.h"
#include "panels/mark_strip.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QSettings>

namespace shoal {
namespace {

ActionText playText(bool playing) {
    return playing ? ActionText{TransportBar::tr("&Pause"), "pause", Qt::Key_Space}
                   : ActionText{TransportBar::tr("&Play"), "play", Qt::Key_Space,
                                TransportBar::tr("Values can be changed while it plays.")};
}

} // namespace

TransportBar::TransportBar(Document& document, Runner& runner)
    : QToolBar(tr("Transport")), m_runner(runner),
      m_play(makeAction(this, playText(false),
                        [&runner] { runner.isPlaying() ? runner.pause() : runner.play(); })),
      m_slider(new FrameSlider) {
    setObjectName("transport");
    setMovable(false);
    setIconSize({22, 22});
    m_play->setAutoRepeat(false);
    m_commands = {makeAction(this,
                             {tr("&Reset"), "skip-back", Qt::Key_Backspace,
                              tr("Start afresh from the scene as it now is.")},
                             [&runner] { runner.reset(); }),
                  makeAction(this, {tr("Step &Back"), "step-back", Qt::Key_Comma},
                             [&runner] { runner.stepBy(-1); }),
                  m_play,
                  makeAction(this, {tr("Step &Forwards"), "step-forward", Qt::Key_Period},
                             [&runner] { runner.stepBy(1); })};
    m_loop = makeAction(
        this,
        {tr("&Loop"), "repeat", tr("Ctrl+L"),
         tr("Play the frames so far over and over. Drag under the slider for another range.")},
        [&runner] {
            runner.setLoop(runner.loop()
                               ? std::nullopt
                               : std::optional(FrameSpan(
                                     0, std::max<FrameIndex>(runner.snapshot().lastFrame, 1))));
        });
    m_loop->setCheckable(true);
    m_commands << m_loop;
    addActions(m_commands);
    addBudgetCommand();
    addSpeedBox();
    auto* timeline = new QWidget;
    timeline->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(timeline);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_slider);
    layout->addWidget(new MarkStrip(document, runner));
    addWidget(timeline);
    m_frame = addReadout("frame", tr("Frame %1 of %2").arg("0000", "0000"),
                         tr("Frame 0 is the scene as written."));
    m_time = addReadout("time", "000.00 s", tr("Simulated time."));
    m_cost = addReadout("cost", tr("%1 a step").arg("000 ms"),
                        tr("What the last step took to compute."));

    connect(m_slider, &FrameSlider::frameChosen, &runner, &Runner::seek);
    connect(&runner, &Runner::updated, this, &TransportBar::refresh);
}

void TransportBar::addBudgetCommand() {
    static constexpr auto key = "timeline/budget_mib";
    const auto mebibytes = [] {
        return std::clamp(QSettings().value(key, int(CheckpointPolicy().budgetBytes >> 20)).toInt(),
                          1, 1 << 20);
    };
    m_runner.setBudget(std::size_t(mebibytes()) << 20);
    m_commands << makeAction(
        this, {tr("&Memory Budget…"), "", {}, tr("More makes seeking in a long run faster.")},
        [this, mebibytes] {
            QSettings().setValue(
                key, QInputDialog::getInt(this, tr("Memory Budget"),
                                          tr("MiB for the run's checkpoints and metrics:"),
                                          mebibytes(), 1, 1 << 20, 64));
            m_runner.setBudget(std::size_t(mebibytes()) << 20);
        });
}

void TransportBar::addSpeedBox() {
    const std::vector<std::pair<QString, Speed>> speeds{
        {tr("1 frame in 2 s"), {0.5, false}},
        {tr("1 frame a second"), {1, false}},
        {tr("3 frames a second"), {3, false}},
        {tr("10 frames a second"), {10, false}},
        {tr("¼ speed"), {0.25}},
        {tr("½ speed"), {0.5}},
        {tr("Real time"), {1}},
        {tr("2× speed"), {2}},
        {tr("4× speed"), {4}},
        {tr("16× speed"), {16}},
        {tr("As fast as possible"), {std::numeric_limits<double>::infinity()}}};
    auto* box = new QComboBox;
    box->setObjectName("speed");
    box->setAccessibleName(tr("Speed"));
    box->setStatusTip(tr("How fast the run plays. It changes no result."));
    box->setFocusPolicy(Qt::TabFocus);
    for (const auto& [label, speed] : speeds) {
        box->addItem(label);
    }
    box->setCurrentText(tr("Real time"));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, speeds](int index) { m_runner.setSpeed(speeds[index].second); });
    addWidget(box);
    auto* gap = new QWidget;
    gap->setFixedWidth(8);
    addWidget(gap);
}

QLabel* TransportBar::addReadout(const QString& name, const QString& widestText,
                                 const QString& hint) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setStatusTip(hint);
    label->setAlignment(Qt::AlignCenter);
    label->setContentsMargins(8, 0, 8, 0);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(widestText) + 16);
    addWidget(label);
    return label;
}

void TransportBar::refresh() {
    if (std::exchange(m_showsPause, m_runner.isPlaying()) != m_runner.isPlaying()) {
        describeAction(m_play, playText(m_showsPause));
    }
    const RunSnapshot& run = m_runner.snapshot();
    m_loop->setChecked(m_runner.loop().has_value());
    if (!run.frame) {
        return;
    }
    m_slider->present(run.frame->index, run.lastFrame);
    m_frame->setText(
        tr("Frame %1 of %2").arg(countText(run.frame->index), countText(run.lastFrame)));
    m_time->setText(QString("%1 s").arg(run.frame->time, 0, 'f', 2));
    m_cost->setText(run.stepSeconds > 0 ? tr("%1 a step").arg(durationText(run.stepSeconds))
                                        : QString());
}

} // namespace shoal
