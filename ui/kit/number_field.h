#pragma once

#include <QLineEdit>

#include <optional>

namespace shoal {

/// A line of text that is handed over on Enter or on leaving, and only if it was changed. Esc takes
/// the typing back. Enter and Esc leave the field, so that the next key is a shortcut again.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField();

    /// What it shows while it is not being typed in.
    void present(const QString& text, const QString& placeholder = {});

signals:
    /// The field then shows what it was last given to present.
    void textEntered(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void commit();

private:
    void revert();

    QString m_presented;
};

/// Takes a dot or a comma in any locale, and loses no digits. Up and Down step it, and so does the
/// wheel, but only while it has the focus.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField();

    /// Nothing shows the placeholder.
    void setNumber(std::optional<double> number, const QString& placeholder = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void numberEntered(double number);
    void notANumber(const QString& text);
    void stepped(int steps);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
};

} // namespace shoal
