#pragma once

#include <QLineEdit>

#include <optional>

namespace shoal {

/// A line edit that commits its text on Enter or on losing the focus, if the text was changed. Esc
/// reverts the typing. Enter and Esc also clear the focus, so that the next key is a shortcut
/// again.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField();

    /// Sets the text that the field shows while the user is not editing it.
    void present(const QString& text, const QString& placeholder = {});

signals:
    /// When this is emitted, the field has already reverted to the text last passed to `present`.
    void textEntered(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void commit();

private:
    void revert();

    QString m_presented;
};

/// A field for a number, or for arithmetic such as 1/2. It accepts a dot or a comma in any locale,
/// and loses no digits. Up and Down step it, and so does the wheel while it has the focus.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField();

    /// Without a number, the field shows the placeholder.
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
