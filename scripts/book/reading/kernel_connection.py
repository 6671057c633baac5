"""What JupyterLab hears from the kernel. Named in jupyter_server_config.json."""

from functools import cached_property
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from book import notebooks
from book.executing import stdin

WAITS_FOR_INPUT = """\
이 셀은 표준 입력을 기다리지만, 노트북에는 입력을 넣을 곳이 없습니다.
위쪽의 ■ 버튼으로 실행을 멈추고, 입력을 코드에 적어 주세요.
    in := strings.NewReader("3 4")
    fmt.Fscan(in, &a, &b)
"""


class Connection(ZMQChannelsWebsocketConnection):
    @cached_property
    def _watcher(self) -> stdin.Watcher:
        return stdin.Watcher(can_prompt=True)

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        _, (_, header, parent, _, content, *_) = self.session.feed_identities(outgoing_msg)
        unpack, forward = self.session.unpack, super().handle_outgoing_message

        def send(kind: str, body: dict[str, Any]) -> None:
            forward(stream, self.session.serialize(self.session.msg(kind, body, unpack(parent))))

        kind = unpack(header)["msg_type"]
        if kind == "kernel_info_reply":
            # JupyterLab copies this into the notebook, which counts as an edit if it differs.
            send(kind, unpack(content) | {"language_info": notebooks.LANGUAGE_INFO})
            return
        forward(stream, outgoing_msg)
        if kind == "execute_input" and self._watcher.waits(unpack(content)["code"]):
            send("stream", {"name": "stderr", "text": WAITS_FOR_INPUT})
