-- Imitates nvim-lint's module `lint`, and appends a line of JSON to $EDITOR_REPORTS after each check.
--
-- It calls a linter as nvim-lint does: an argument may be a function; the buffer goes to standard input
-- if `stdin` is set, and otherwise its name is appended; the command runs in Neovim's working directory; a new
-- run replaces the last run; `parser` gets the output, the buffer and that directory; and an exit code other
-- than 0 is reported as a failure unless `ignore_exitcode` is set.
local M = { linters = {} }
local latest = {}
local LEVELS = { "error", "warning", "advice", "hint" }

local function characters(buffer, row, bytes)
  local text = vim.api.nvim_buf_get_lines(buffer, row, row + 1, false)[1] or ""
  return vim.fn.strchars(text:sub(1, bytes)) + 1
end

local function report(buffer, text, command, complaints)
  local findings = vim.tbl_map(function(it)
    return {
      id = it.code,
      level = LEVELS[it.severity],
      range = { it.lnum + 1, characters(buffer, it.lnum, it.col), it.end_lnum + 1, characters(buffer, it.end_lnum, it.end_col) },
      message = it.message,
    }
  end, vim.diagnostic.get(buffer))
  local line = vim.json.encode({ text = text, command = command, complaints = complaints, findings = findings })
  vim.fn.writefile({ line }, vim.env.EDITOR_REPORTS, "a")
end

function M.try_lint(name)
  local linter, buffer, folder = M.linters[name], vim.api.nvim_get_current_buf(), vim.fn.getcwd()
  local text = table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n") .. "\n"
  local command = { linter.cmd }
  for _, argument in ipairs(linter.args) do
    table.insert(command, type(argument) == "function" and argument() or argument)
  end
  if not linter.stdin and linter.append_fname ~= false then
    table.insert(command, vim.api.nvim_buf_get_name(buffer))
  end

  if latest[name] then
    latest[name]:kill("sigterm")
  end
  local process
  process = vim.system(command, { cwd = folder, stdin = linter.stdin and text or nil }, vim.schedule_wrap(function(done)
    if latest[name] ~= process then
      return
    end
    latest[name] = nil
    vim.diagnostic.set(vim.api.nvim_create_namespace(name), buffer, linter.parser(done.stdout, buffer, folder))
    local complaints = vim.tbl_filter(function(it) return it ~= "" end, {
      vim.v.errmsg,
      done.stderr,
      done.code ~= 0 and not linter.ignore_exitcode and "exit code " .. done.code or "",
    })
    report(buffer, text, linter.cmd, complaints)
  end))
  latest[name] = process
end

return M
