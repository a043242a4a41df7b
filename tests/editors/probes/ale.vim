" Appends a line of JSON to $EDITOR_REPORTS whenever ALE has finished a check.

function! s:Describe(item) abort
  " ALE counts bytes from 1, and its end is the last character that is marked.
  return {
  \ 'id': a:item.code,
  \ 'level': {'E': 'error', 'W': 'warning', 'I': 'advice'}[a:item.type],
  \ 'range': [
  \   a:item.lnum, strchars(strpart(getline(a:item.lnum), 0, a:item.col - 1)) + 1,
  \   a:item.end_lnum, strchars(strpart(getline(a:item.end_lnum), 0, a:item.end_col)) + 1],
  \ 'message': a:item.text}
endfunction

function! s:Report() abort
  let l:runs = ale#history#Get(bufnr(''))
  call writefile([json_encode({
  \ 'text': s:text,
  \ 'command': empty(l:runs) ? '' : l:runs[-1].command[-1],
  \ 'complaints': filter([v:errmsg], '!empty(v:val)'),
  \ 'findings': map(copy(ale#engine#GetLoclist(bufnr(''))), 's:Describe(v:val)')})], $EDITOR_REPORTS, 'a')
endfunction

autocmd User ALEJobStarted let s:text = join(getline(1, '$'), "\n") . "\n"
autocmd User ALELintPost if exists('s:text') | call s:Report() | endif
