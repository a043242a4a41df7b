;;; Appends a line of JSON to $EDITOR_REPORTS whenever flycheck has finished a check. -*- lexical-binding: t -*-

(require 'json)

(defvar probe-text nil)
(defvar probe-command "")
(defvar probe-complaints nil)

(defun probe-place (position)
  (save-excursion
    (goto-char position)
    (list (line-number-at-pos) (1+ (- position (line-beginning-position))))))

(defun probe-describe (overlay)
  (let ((finding (overlay-get overlay 'flycheck-error)))
    `((id . ,(flycheck-error-id finding))
      (level . ,(pcase (flycheck-error-level finding) ('info 'advice) (level level)))
      (range . ,(vconcat (probe-place (overlay-start overlay)) (probe-place (overlay-end overlay))))
      (message . ,(flycheck-error-message finding)))))

(defun probe-report ()
  (let ((coding-system-for-write 'utf-8)
        (report `((text . ,probe-text)
                  (command . ,probe-command)
                  (complaints . ,(vconcat probe-complaints))
                  (findings . ,(vconcat (mapcar #'probe-describe (flycheck-overlays-in (point-min) (point-max))))))))
    (write-region (concat (json-encode report) "\n") nil (getenv "EDITOR_REPORTS") t 'quietly)))

(add-hook 'flycheck-status-changed-functions
          (lambda (status)
            (pcase status
              ('running (setq probe-text (buffer-substring-no-properties (point-min) (point-max))
                              probe-command (symbol-name (flycheck-get-checker-for-buffer))))
              ((or 'errored 'suspicious) (push (symbol-name status) probe-complaints)))))
(add-hook 'flycheck-after-syntax-check-hook #'probe-report)
