// Runs before the app, in browsers that cannot even parse it, so it keeps to ES5.
(function () {
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var supported =
    !(chrome && Number(chrome[1]) < 109) &&
    'at' in Array.prototype &&
    'hasOwn' in Object &&
    'structuredClone' in window &&
    CSS.supports('height', '1dvh');
  if (supported) {
    // react-aria calls this when an on-screen keyboard opens, and Safari has it only from 16.
    AbortSignal.timeout =
      AbortSignal.timeout ||
      function (milliseconds) {
        var controller = new AbortController();
        setTimeout(function () {
          controller.abort(new DOMException('The operation timed out.', 'TimeoutError'));
        }, milliseconds);
        return controller.signal;
      };
    return;
  }

  var root = document.getElementById('root');
  if (root) root.style.display = 'none';
  document.body.insertAdjacentHTML(
    'afterbegin',
    '<main style="max-width:32em;margin:15% auto;padding:0 24px;font:16px/1.8 sans-serif">' +
      '<h1 style="font-size:22px">浏览器版本过低</h1>' +
      '<p>请使用 Chrome 或 Edge 109、Safari 15.4（iOS 15.4）或更新的浏览器打开本页。</p>' +
      '<p>使用 360、QQ 等双核浏览器时，请升级到最新版本，并切换到“极速模式”。</p></main>'
  );
})();
